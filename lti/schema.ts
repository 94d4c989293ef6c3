import type { Database } from '../adapters/service/storage/schema.js';
import type { TakeTables } from '../adapters/service/takes/schema.js';
import type { Reference } from '../core/reference.js';
import type { Counts, FeedbackTime, GradedOn, Strictness } from './assignments/views.js';
import type { GradeProblem } from './grades/problems.js';
import type { PracticeRow } from './practice/schema.js';
import type { RosterProblem } from './protocol/roster-problems.js';
import type { AttemptState, CheckState, DeliveryState, Family, Role, RosterState } from './views.js';

/** One registration: an issuer and a client id. Every hosted Canvas shares its issuer, so both are needed. */
export interface PlatformRow {
  id: string;
  name: string;
  issuer: string;
  client_id: string;
  authorize_url: string;
  token_url: string;
  keys_url: string;
  /** The audience of our token requests, when it is not `token_url`. */
  token_audience: string | null;
  /** Entered by the operator, who may name a server on a private network. */
  by_hand: number;
  any_deployment: number;
  enabled: number;
}

/** `id` is always ours. Columns that hold the platform's own ids say whose they are. */
export interface CourseRow {
  id: string;
  platform_id: string;
  deployment_id: string;
  context_id: string;
  title: string;
  /** Null until its next launch. */
  family: Family | null;
  roster_url: string | null;
  /** Null until the roster is first asked for. `roster_at` is when the state last changed. */
  roster_state: RosterState | null;
  roster_at: number | null;
  roster_problem: RosterProblem | null;
  /** The refit that new assignments get. */
  scorer_id: string | null;
  /** The instructors' own period for handed-in audio. It can only shorten the operator's. */
  keep_audio_days: number | null;
  /** The one that was last chosen for an assignment here, with which the next one starts. */
  reference: Reference;
  /** 1 if its students get English, whatever their own language. */
  is_kept_in_english: number;
  /** 1 if an instructor has said to send grades although the platform does not let Accentor see what they replace. */
  sends_unseen: number;
}

export interface MemberRow {
  id: string;
  course_id: string;
  user_id: string;
  name: string | null;
  role: Role;
  /** Canvas's Test Student. */
  is_test: number;
  /** 1 if the latest roster did not list them as active. */
  has_left: number | null;
  /** Null while it is unknown: Moodle launches an assistant as an instructor, and only its roster tells them apart. */
  is_assistant: number | null;
  /** The platform's ids of their sections or groups, as JSON. Null until a launch has named them. */
  sections: string | null;
  /** Whether the platform keeps them to their own sections. Null if it does not say. */
  is_limited: number | null;
  /** 1 if an instructor has let this assistant see every group. It counts only where the platform does not say. */
  sees_all: number | null;
  was_listed: number | null;
  /** When a launch or a roster last showed that they have their role. */
  confirmed_at: number | null;
  /** Whether Moodle would take a grade for this assistant, as found since their launch, and when it was last asked. */
  is_gradable: number | null;
  probed_at: number | null;
  /** The score that the accent column was last given. */
  accent_sent: number | null;
  /** The platform's language tag for them, and the language that they chose in its place. */
  locale: string | null;
  language: string | null;
}

/** A place in a course that launches the tool, and its column in the gradebook. */
export interface LinkRow {
  id: string;
  course_id: string;
  resource_link_id: string;
  assignment_id: string;
  line_item_url: string | null;
  line_items_url: string | null;
  /** The grade scopes of the latest launch that named any, between spaces. */
  scopes: string;
  /** The assignment that its own was copied from. */
  source_id: string | null;
  /** How its column's latest comparison with our grades went, and when that was asked for. */
  check_state: CheckState | null;
  checked_at: number | null;
}

export interface AssignmentRow {
  id: string;
  course_id: string;
  /** Null from deep linking until the first launch. */
  link_id: string | null;
  /** The id that the platform sends: that of the assignment from which this one descends, or its own. */
  origin_id: string;
  title: string;
  instructions: string;
  unit: string | null;
  points: number;
  /** Null is unlimited. */
  max_attempts: number | null;
  counts: Counts;
  strictness: Strictness;
  reference: Reference;
  graded_on: GradedOn;
  /** Phones and skills, between spaces. */
  targets: string;
  opens_at: number | null;
  due_at: number | null;
  closes_at: number | null;
  max_tries: number | null;
  feedback: FeedbackTime;
  allows_uploads: number;
  hides_text: number;
  /** When `points` were last read from the gradebook's column. */
  points_read_at: number | null;
  /** Rises with each edit, and when a rescore is begun or dropped. */
  version: number;
  next_item_id: number;
  model: string;
  /** The refit that it began with. */
  scorer_id: string | null;
  created_at: number;
}

export interface AttemptRow {
  id: string;
  assignment_id: string;
  member_id: string;
  /** Orders a student's hand-ins, returned ones included. */
  sequence: number;
  state: AttemptState;
  submitted_at: number;
  is_late: number;
  /** The mean of the items' scores, and the grade that the strictness makes of it. Both 0 to 100. */
  score: number | null;
  percent: number | null;
  /** How far its score could be out, in points, by a rule of thumb. It orders the review. */
  doubt: number | null;
  /** The ids of the takes handed in, as JSON. Of several for one item, the best is kept once all are scored. */
  offered: string | null;
  /** An instructor's marks for items that were not recorded, as JSON, by item id. */
  marks: string | null;
}

/** One student's dates and attempts: what the platform said at their latest launch, and an instructor's exception. */
export interface TermsRow {
  assignment_id: string;
  member_id: string;
  /** `PlatformTerms`, as JSON. */
  platform: string;
  due_at: number | null;
  closes_at: number | null;
  extra_attempts: number;
  /** Of the exception. */
  version: number;
}

/** What one student has done with one item, apart from recording it. */
export interface ItemStateRow {
  assignment_id: string;
  member_id: string;
  item: number;
  /** The try that they chose to hand in. */
  picked_id: string | null;
  /** When they first started to record it, under test conditions. */
  started_at: number | null;
}

/** What the gradebook should hold for one student, and whether it does. */
export interface GradeRow {
  link_id: string;
  member_id: string;
  attempt_id: string;
  percent: number;
  comment: string;
  /** Rises with each change. A job for an older version has nothing left to do. */
  version: number;
  state: DeliveryState;
  problem: GradeProblem | null;
  /** The attempt that the platform is told of. An instructor's change keeps it, so uses no attempt and is not late. */
  submission_id: string | null;
  /** The submission that the platform last accepted. Sending it again is a regrade. */
  sent_attempt_id: string | null;
  /** How many submissions the platform has accepted, and the comment that it was last given. */
  submissions: number;
  sent_comment: string | null;
  /** The percentages of ours that the gradebook may hold, as JSON: the last that it accepted, and any posted since. */
  given: string;
  /** Someone else's percentage, which an instructor has said to replace. */
  may_replace: number | null;
  /** Where the gradebook cannot be read, a grade that is `restored` from a backup waits, and a `waived` one goes. */
  caution: 'restored' | 'waived' | null;
  last_timestamp: number;
  conflicts: number;
  /** How often the platform has failed on this grade while it answered other calls. */
  rebuffs: number | null;
  /** What the gradebook holds, while the state is `differs`. Null is no grade. */
  found_percent: number | null;
}

/** An instructor's word on one student's assignment. */
export interface RemarkRow {
  assignment_id: string;
  member_id: string;
  /** Null leaves the grade to the scorer. */
  percent: number | null;
  comment: string;
  /** The take that is a spoken comment. */
  voice_id: string | null;
  /** Who wrote the comment, and who set the grade. Null is the same person. */
  author: string;
  grader: string | null;
  changed_at: number;
}

export interface ChangeRow {
  id: string;
  course_id: string;
  assignment_id: string | null;
  /** The student whom it concerns. */
  member_id: string | null;
  /** The platform's id, and the name at the time. */
  author_user_id: string;
  author: string;
  /** `Deed[]`, as JSON. */
  deeds: string;
  made_at: number;
}

export interface ScorerRow {
  id: string;
  course_id: string;
  /** The only model whose results it can read. */
  model: string;
  /** The refit that it was compared with. Null is the model's own score. */
  rival_id: string | null;
  parameters: string;
  report: string;
  created_at: number;
}

export interface LoginRow {
  state: string;
  nonce: string;
  platform_id: string;
  browser_digest: string;
  storage_target: string | null;
  used: number;
  /** Set while a verified launch waits for the browser to prove itself through platform storage. */
  ticket_digest: string | null;
  launch: string | null;
  expires_at: number;
}

export interface LtiTables extends TakeTables {
  lti_keys: { kid: string; private_jwk: string; created_at: number; retired_at: number | null };
  lti_platforms: PlatformRow;
  lti_deployments: { platform_id: string; deployment_id: string; allowed: number };
  lti_invitations: { digest: string; expires_at: number };
  lti_logins: LoginRow;
  lti_sessions: { digest: string; member_id: string; context: string; expires_at: number };
  lti_courses: CourseRow;
  lti_members: MemberRow;
  /** `name` is the platform's, and `own_name` an instructor's. */
  lti_sections: { course_id: string; section_id: string; name: string | null; own_name: string | null };
  lti_accent_columns: { course_id: string; line_item_url: string; is_kept_up: number; problem: GradeProblem | null };
  /** Students whom Canvas has not given the link's assignment. */
  lti_unassigned: { link_id: string; member_id: string };
  /** A student has asked for a flagged word to be heard. */
  lti_requests: { take_id: string; word: number; attempt_id: string; asked_at: number; heard_at: number | null };
  lti_links: LinkRow;
  lti_assignments: AssignmentRow;
  lti_items: { assignment_id: string; id: number; position: number; text: string; reading_id: string | null };
  lti_terms: TermsRow;
  lti_item_states: ItemStateRow;
  /** What an author has typed and not saved. `place` is an assignment's id, or empty for a new one. */
  lti_unsaved: { member_id: string; place: string; content: string; saved_at: number };
  lti_practice: PracticeRow;
  lti_attempts: AttemptRow;
  lti_attempt_takes: { attempt_id: string; item: number; take_id: string };
  lti_grades: GradeRow;
  lti_remarks: RemarkRow;
  lti_changes: ChangeRow;
  lti_findings: { attempt_id: string; findings: string };
  /** All of a take's `TakeRulings` but its dismissed flags. */
  lti_rulings: { take_id: string; content: string };
  /** `place` is a sound's index in its word, or `STRESS_FLAG`. */
  lti_dismissals: { take_id: string; word: number; place: number };
  lti_ratings: { take_id: string; rater_id: string; rating: number; rated_at: number };
  lti_scorers: ScorerRow;
  lti_drills: { id: string; course_id: string; content: string; created_at: number };
  /** New grading rules that wait for an instructor's yes, and the results that they would give. */
  lti_rescores: { assignment_id: string; content: string };
  lti_rescored_takes: { take_id: string; assignment_id: string; text: string; result: string; score: number | null };
}

export type LtiDatabase = Database<LtiTables>;
