// Runs a second copy of the program, for the checks alone, so that no script can hold the page up.
// @ts-expect-error: the site's build copies it from Go.
import "./wasm_exec.js";

async function start() {
  const response = await fetch("dtlab.wasm.gzip");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const body = await response.blob();
  const [first] = new Uint8Array(await body.slice(0, 1).arrayBuffer());
  const packed = first === 0x1f; // some servers unpack it on the way
  const program = await new Response(packed ? body.stream().pipeThrough(new DecompressionStream("gzip")) : body).arrayBuffer();
  const go = new Go();
  await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  throw new Error("it has stopped");
}

start().catch(reportError);
