import type { InferenceSession } from 'onnxruntime-common';

/** Recordings differ in length, so a memory plan made for one shape is of no use for the next. */
export const sessionOptions = (threads: number): InferenceSession.SessionOptions =>
  ({ intraOpNumThreads: threads, interOpNumThreads: 1, enableMemPattern: false });
