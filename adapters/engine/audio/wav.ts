import { SAMPLE_RATE } from '../../../core/limits.js';

const HEADER_BYTES = 44;

/** The engine's samples as a 16-bit WAV, which every browser plays and seeks in exactly. */
export function encodeWav(samples: Float32Array, sampleRate = SAMPLE_RATE): Buffer {
  const wav = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  wav.write('RIFF....WAVEfmt ');
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(sampleRate, 24);
  wav.writeUInt32LE(2 * sampleRate, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  const data = new DataView(wav.buffer, wav.byteOffset + HEADER_BYTES);
  for (let i = 0; i < samples.length; i++) data.setInt16(2 * i, Math.round(samples[i] * 32_767), true);
  return wav;
}
