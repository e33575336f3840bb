// Fetching an export's files. It gzips them itself, since a server may not.

const PATIENCE = 30_000; // without a byte
const GZIP = 0x1f; // its first byte

/** The file is of an export that a newer one has replaced, or else was never uploaded. */
export class Gone extends Error {}

async function download({ url, size, unpacked }, onBytes, watchdog) {
  const response = await fetch(url, { signal: watchdog.signal });
  if (!response.ok) throw new (response.status === 404 ? Gone : Error)(`${url}: ${response.status}`);
  // If a host labels the file as gzip, the browser has unpacked it already.
  const [start, body] = response.body.tee();
  const reader = start.getReader();
  const packed = (await reader.read()).value?.[0] === GZIP;
  reader.cancel().catch(() => {}); // `body` tells of any failure
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes((received += chunk.length) * (packed ? 1 : size / unpacked));
      stream.enqueue(chunk);
    },
  });
  const counted = body.pipeThrough(counter);
  const content = await new Response(packed ? counted.pipeThrough(new DecompressionStream("gzip")) : counted).arrayBuffer();
  if (content.byteLength !== unpacked) throw new Error(`${url} is not the export's file.`); // such as a login page
  return content;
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
