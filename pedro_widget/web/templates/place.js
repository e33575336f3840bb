// Keeps the reader at their paragraph when the screen turns. WebKit and Firefox keep only the pixel.
(() => {
  const lesson = document.querySelector(".page-lesson");
  let [width, part, share] = [lesson.clientWidth, undefined, 0];

  function note() {
    const parts = scrollY ? lesson.querySelectorAll(".page-text > *, .page-cell") : [];
    part = [...parts].find((one) => one.getBoundingClientRect().bottom > 1);
    const box = part?.getBoundingClientRect();
    share = box?.height ? -box.top / box.height : 0;
  }

  // At another width it is the new layout that scrolled, and not the reader.
  addEventListener("scroll", () => lesson.clientWidth === width && note());
  new ResizeObserver(() => {
    if (part && lesson.clientWidth !== width) {
      const { top, height } = part.getBoundingClientRect();
      scrollBy(0, top + share * height);
    }
    width = lesson.clientWidth;
    note();
  }).observe(lesson);
})();
