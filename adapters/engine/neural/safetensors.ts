export interface Weights {
  shape: number[];
  values: Float32Array;
}

export type WeightSource = (name: string) => Weights;

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] } | undefined>;

/** Reads F32 and BF16 tensors by name, one at a time, from a safetensors file that `read` gives pieces of. */
export function safetensors(read: (start: number, length: number) => Uint8Array): {
  names: string[];
  weights: WeightSource;
} {
  const headerLength = Number(Buffer.from(read(0, 8)).readBigUInt64LE());
  const header = JSON.parse(Buffer.from(read(8, headerLength)).toString()) as Header;
  const weights: WeightSource = (name) => {
    const entry = header[name];
    if (!entry || !['F32', 'BF16'].includes(entry.dtype)) throw new Error(`The weights have no tensor "${name}"`);
    const [start, end] = entry.data_offsets;
    const bytes = read(8 + headerLength + start, end - start);
    if (entry.dtype === 'BF16') {
      const widened = new Uint32Array(new Uint16Array(new Uint8Array(bytes).buffer)).map(
        (upperHalf) => upperHalf << 16,
      );
      return { shape: entry.shape, values: new Float32Array(widened.buffer) };
    }
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    return { shape: entry.shape, values: new Float32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4) };
  };
  return { names: Object.keys(header), weights };
}
