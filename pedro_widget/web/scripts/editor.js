// What a widget does for the notebook around it, in JupyterLab and JupyterLite.

const VIEW = "application/vnd.jupyter.widget-view+json";
const RUN_ALL = 3; // So many waiting cells, with the last one selected, are taken for a Run All.

const codeCells = (notebook) => [...notebook.cells].filter(({ type }) => type === "code");

/**
 * Put the latest result and picture into the outputs that will be saved.
 * Python's own update reaches only the page that ran the cell, and would draw the widget afresh.
 */
function keep(notebook, { id, receipt, still, standIn }) {
  if (!id) return;
  for (const { sharedModel: cell } of codeCells(notebook)) {
    const outputs = cell.getOutputs();
    const shows = (output) => output?.data?.[VIEW]?.model_id === id;
    for (const [at, output] of outputs.entries()) {
      let data;
      if (output.metadata?.receipt_of === id) data = receipt;
      else if (still && shows(output)) data = { ...output.data, ...still };
      else if (still && shows(outputs[at + 1]) && output.metadata?.stands_in) data = standIn;
      else continue;
      cell.updateOutputs(at, at + 1, [{ ...output, data }], "silent-change");
      notebook.dirty = true;
    }
  }
}

/** Run All selects the last cell and scrolls there, past the whole lesson. */
function stayAtTheTop(notebook) {
  const waiting = codeCells(notebook).filter(({ executionState }) => executionState === "running");
  const last = `.jp-Cell.jp-mod-active[data-windowed-list-index="${notebook.cells.length - 1}"]`;
  const page = document.querySelector(`.jp-NotebookPanel:not(.lm-mod-hidden) ${last}`)?.closest(".jp-WindowedPanel-outer");
  if (!page || waiting.length < RUN_ALL) return;
  page.querySelector('[data-windowed-list-index="0"]')?.focus({ preventScroll: true }); // which selects it
  page.scrollTop = 0;
}

export function join(model, notebook) {
  const save = () => keep(notebook, model.get("_kept") ?? {});
  model.on("change:_kept", save);
  save();
  stayAtTheTop(notebook);
}
