// wasm-bindgen writes engine.js, from crates/worker.

export default function init(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function search(owner: number, request: Uint8Array): Uint8Array<ArrayBuffer>;
export function paint(stretch: number, height: number): Uint8Array<ArrayBuffer>;
export function bench(): number;
