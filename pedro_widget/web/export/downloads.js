// Fetching an export's files. It gzips them itself, since a server may not.

const PATIENCE = 30_000; // without a byte

/** The file is of an export that a newer one has replaced, or else was never uploaded. */
export class Gone extends Error {}

async function download({ url }, onBytes, watchdog) {
  const response = await fetch(url, { signal: watchdog.signal });
  if (!response.ok) throw new (response.status === 404 ? Gone : Error)(`${url}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes((received += chunk.length));
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** `fetchAll(names)` gives their contents, and after a failure fetches only those that it lacks. */
export function downloads(files, onShare) {
  const [contents, received] = [{}, {}];
  const total = (size) => Object.keys(files).reduce((sum, name) => sum + size(name), 0);
  const tell = () => onShare(Math.min(1, total((name) => received[name] ?? 0) / total((name) => files[name].size)));

  return async function fetchAll(names) {
    const watchdog = new AbortController();
    let timer;
    const feed = () => {
      clearTimeout(timer);
      timer = setTimeout(() => watchdog.abort(), PATIENCE);
    };
    const one = async (name) => {
      const onBytes = (bytes) => {
        received[name] = bytes;
        feed();
        tell();
      };
      contents[name] ??= await download(files[name], onBytes, watchdog);
    };
    feed();
    const results = await Promise.allSettled(names.map(one));
    clearTimeout(timer);
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
    return Object.fromEntries(names.map((name) => [name, contents[name]]));
  };
}
