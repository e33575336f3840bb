// What is wrong with the layout of the screen that is shown, as a list of sentences.
() => {
  const faults = new Set();
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest("[inert], .pp-unseen, .pp-confetti");
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const named = (node) => `<${node.localName} ${node.getAttribute("class") ?? ""}> ${node.textContent.trim().slice(0, 30)}`;
  const blame = (node, what) => faults.add(`${what}: ${named(node)}`);
  const controls = shown("button, select, input, label.pp-button, a");
  const texts = (node) => [...node.childNodes].filter((child) => child.data?.trim());
  const worded = shown("main *").filter((node) => texts(node).length);

  function sizes() {
    const finger = matchMedia("(pointer: coarse)").matches;
    for (const node of finger ? controls : []) {
      const box = node.getBoundingClientRect();
      if (Math.min(box.width, box.height) < 43.99) blame(node, `${box.width} by ${box.height}`);
    }
    for (const face of shown(".pp-seat .pp-avatar")) if (face.offsetWidth < 30) blame(face, "tiny");
    for (const name of shown(".pp-seat .pp-who")) {
      if (parseFloat(getComputedStyle(name).fontSize) < 12) blame(name, "tiny");
    }
  }

  function frames() {
    // The teacher's grid scrolls inside its panel.
    for (const node of shown("main *:not(.pp-grid, .pp-grid *)")) {
      const { left, right } = node.getBoundingClientRect();
      const frames = node.matches(".pp-remark") ? ".pp-table" : ".pp-seat, .pp-panel, .pp-button";
      const frame = node.parentElement.closest(`${frames}, .pp-sheet`);
      const room = frame?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
      const outside = left < room.left - 1 || right > room.right + 1;
      if (outside && !node.matches(".pp-hat")) blame(node, "sticks out");
      if (node.matches(".pp-bar > *") && node.offsetHeight > node.parentElement.offsetHeight) blame(node, "too tall");
      if (!texts(node).length) continue;
      // A long name may end in an ellipsis, as long as a few letters are left.
      const name = node.matches(".pp-who") && node.clientWidth >= 40;
      const cut = node.clientWidth && node.scrollWidth > node.clientWidth + 1;
      // So may a teacher's long title, after its first lines.
      const title = node.textContent.includes("Counting the stones");
      const clips = getComputedStyle(node).overflowY === "hidden";
      const cropped = clips && !title && node.scrollHeight > node.clientHeight + 3;
      if ((cut && !name && !title) || cropped) blame(node, "cut off");
    }
    for (const node of shown(".pp-table .pp-options > *")) {
      const { bottom } = node.closest(".pp-table").getBoundingClientRect();
      if (node.getBoundingClientRect().bottom > bottom + 1) blame(node, "hangs below the table");
    }
    if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.add("the page scrolls sideways");
  }

  /** What `look` finds at a node. If it finds something, a person would scroll and look again. */
  function inView(node, look) {
    const { top, bottom } = node.getBoundingClientRect();
    if (top >= 0 && bottom <= innerHeight && !look()) return undefined;
    node.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    return look();
  }

  // A notice lies on top until it is answered.
  const meantToCover = (node) => node.closest(".pp-notice");

  function taps() {
    for (const node of controls) {
      const other = inView(node, () => {
        const { x, y, width, height } = node.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2) ?? document.body;
        return !(node.closest("label") ?? node).contains(hit) && !meantToCover(hit) && hit;
      });
      if (other) blame(node, `a tap lands on ${named(other)}`);
    }
  }

  function lines(node) {
    return texts(node).flatMap((text) => {
      const range = new Range();
      range.selectNode(text);
      return [...range.getClientRects()];
    });
  }

  function paints(node, x, y) {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(node);
    const filled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    const written = (line) => line.left < x && x < line.right && Math.abs(line.y + line.height / 2 - y) < line.height / 3;
    return opacity !== "0" && (filled || lines(node).some(written));
  }

  function over(node) {
    for (const { left, right, top, height } of lines(node)) {
      const inset = Math.min(height / 4, (right - left) / 2);
      for (const [x, y] of [[left + inset, 0.6], [(left + right) / 2, 0.35], [(left + right) / 2, 0.7], [right - inset, 0.6]].map(([x, share]) => [x, top + share * height])) {
        const pile = document.elementsFromPoint(x, y);
        const above = pile.slice(0, Math.max(0, pile.indexOf(node)));
        const cover = above.find((other) => !other.contains(node) && !node.contains(other) && !meantToCover(other) && paints(other, x, y));
        if (cover) return cover;
      }
    }
  }

  function covers() {
    // What lets a tap through can still hide a word.
    const solid = Object.assign(document.createElement("style"), { textContent: "* { pointer-events: auto !important }" });
    document.head.append(solid);
    for (const node of worded) {
      const cover = inView(node, () => over(node));
      if (cover) blame(node, `covered by ${named(cover)}`);
    }
    solid.remove();
  }

  scrollTo(0, 0);
  for (const check of [sizes, frames, taps, covers]) check();
  return [...faults];
}
