// wasm-bindgen writes game.js.

export default function init(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
