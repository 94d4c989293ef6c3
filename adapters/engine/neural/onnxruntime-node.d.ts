// This release of the package was published without its declarations; it re-exports the common API.
declare module 'onnxruntime-node' {
  export * from 'onnxruntime-common';
}
