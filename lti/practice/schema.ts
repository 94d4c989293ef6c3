/** One member's practice loop. Only they see it. */
export interface PracticeRow {
  member_id: string;
  /** A `LoopState`, as JSON. */
  state: string;
}
