// For the type checker alone.

// What one of a page's plain scripts leaves for another.
declare var pedroLanguage: string;
declare var keepClick: (event: MouseEvent) => void;
declare var followTheme: () => void;
declare var voila_heartbeat: () => void;
declare var voila_finish: () => void;

// Our selectors find HTML, unless a script says otherwise.
interface ParentNode {
  querySelector<Found extends Element = HTMLElement>(selectors: `${"." | "#" | "["}${string}`): Found | null;
  querySelectorAll<Found extends Element = HTMLElement>(selectors: `${"." | "#" | "["}${string}`): NodeListOf<Found>;
}

// What player.js tells its frame.
interface HTMLElementEventMap {
  beat: CustomEvent;
  sound: CustomEvent<string>;
}
