// The stage, with the gestures that single screens add. Every host shows a session with this.
import { paint } from "./brush.js";
import { printOnClick } from "./printing.js";
import { shade } from "./shading.js";
import { render as renderStage } from "./stage.js";

export const render = (view) => renderStage(view, [shade, paint, printOnClick]);
