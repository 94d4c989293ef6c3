// A stand-in LMS, in a Canvas mode and a Moodle mode, as strict as each is known to be.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type Response } from 'express';
import { courseRoutes } from './course.js';
import { gradeRoutes, newGrade } from './grades.js';
import { newKey, Refusal, type Json, type Key } from './jwt.js';
import { launchRoutes } from './launch.js';
import { registrationRoutes } from './registration.js';
import { rosterRoutes } from './roster.js';

export type Mode = 'canvas' | 'moodle';
export const MODES: Mode[] = ['canvas', 'moodle'];

export interface User {
  id: string;
  name?: string;
  role: 'teacher' | 'student' | 'assistant' | 'designer' | 'observer' | 'admin' | 'test-student';
  locale?: string;
  isInactive?: boolean;
  /** Moodle grades whoever has a student's role, whatever others they have. */
  isAlsoStudent?: boolean;
  /** Canvas's sections, or Moodle's groups, whose names no launch gives. */
  sections?: { id: string; name: string }[];
  /** Canvas's "can interact with users in their section only". */
  isSectionLimited?: boolean;
}

export interface Course {
  id: string;
  title: string;
  history: string[];
  /** In Canvas, its people then launch with no role in it. */
  isConcluded?: boolean;
}

export interface Grade {
  /** What the gradebook shows. */
  points: number | null;
  /** Canvas's result: what the tool or a teacher last wrote, whatever has become of the grade since. */
  result?: { score: number; maximum: number };
  comments: string[];
  timestamp: number;
  /** By the platform's own clock. */
  writtenAt: number;
  submittedAt?: string;
  attempts: number;
  reviewUrl?: string;
  /** Points typed into Moodle's gradebook, which stay whatever is posted. */
  override?: number;
  /** Those that a teacher has given this student in Canvas, of which no launch tells. */
  extraAttempts?: number;
  /** Locked in Moodle's gradebook. */
  isLocked?: boolean;
}

export interface Column {
  maximum: number;
  /** What Moodle's results go on calling the maximum, once it has changed. */
  firstMaximum?: number;
  tag?: string;
  hasReview: boolean;
  grades: Map<string, Grade>;
}

export interface Link {
  id: string;
  course: Course;
  title: string;
  url: string;
  custom: Json;
  /** Absent when deep linking asked for no column. */
  column?: Column;
  published: boolean;
  dueAt?: string;
  unlockAt?: string;
  lockAt?: string;
  allowedAttempts?: number;
  /** With a second line item, launches name none. */
  hasSecondColumn?: boolean;
  /** The links that it was copied from, newest first. */
  history?: string[];
  /** Canvas's late policy: the share of the maximum that a late submission loses. */
  latePenalty?: number;
  /** The ids of those who were given it in Canvas, if not everyone. */
  assignedTo?: string[];
}

/** A column that the tool added by itself. */
export type OwnColumn = Pick<Link, 'id' | 'title' | 'column' | 'published'> & { courseId: string };

export interface Registration {
  loginUrl: string;
  redirectUris: string[];
  keysUrl: string;
  targetUrl: string;
  scopes: string[];
  custom: Json;
  sendsNames: boolean;
  /** Of the frame in which Canvas opens the editor. */
  editorSize?: [width: number, height: number];
}

/** What a launch is for. */
export interface Intent {
  user: User;
  /** Deep linking in a course, or else a link. */
  course?: Course;
  link?: Link;
  /** SpeedGrader or Moodle's review, for this student. */
  reviewOf?: User;
  /** Changes the token before it is signed. */
  tamper?(token: { claims: Json; key: Key; alg: string }): void;
  /** The browser's side: what the page around the frame does. */
  frame?: { noMicrophone?: boolean; storage?: 'frame' | 'parent' | 'silent' | 'elsewhere' };
}

/** Takes the place of the normal answer to one request. `carryOut` does what the platform would have done. */
export type Fault = (response: Response, carryOut: () => void) => unknown;

export class Platform {
  /** The school's address. */
  url = '';
  /** Canvas signs in on another origin. */
  signInUrl = '';
  issuer = '';
  clientId: string;
  deploymentId: string;
  keys = [newKey()];
  tool?: Registration;
  links: Link[] = [];
  ownColumns: OwnColumn[] = [];
  /** Moodle does not expand `$ResourceLink.id.history`, and Canvas is not known to. */
  tellsLinkHistory = false;
  /** Makes it a platform that names another product, and wants this audience in place of its token URL. */
  brand?: { family: string; audience: string };
  /** A newer Canvas makes a deployment when a tool registers, which nobody need ever launch from. */
  deploysOnRegistration = false;
  /** Moodle takes a tool out of the activity chooser when it is registered or updated. */
  isInChooser = true;
  intents = new Map<string, Intent>();
  hints = new Map<string, Intent>();
  users = new Map<string, User>();
  /** By course id. */
  rosters = new Map<string, User[]>();
  accessTokens = new Map<string, string[]>();
  registrationToken = randomUUID();
  /** Seconds by which its clock runs ahead of the tool's. */
  skew = 0;
  faults: Record<'token' | 'score' | 'roster' | 'linkRoster' | 'result' | 'lineItem', Fault[]> =
    { token: [], score: [], roster: [], linkRoster: [], result: [], lineItem: [] };
  seen = { keyFetches: 0, scores: [] as Json[], statuses: [] as number[], mostAtOnce: 0, rosterPages: 0 };
  private servers: Server[] = [];
  private rows = 1;

  private constructor(readonly mode: Mode) {
    this.clientId = mode === 'canvas' ? `1${String(Math.random()).slice(2, 9)}0000000123` : randomUUID().slice(0, 15);
    this.deploymentId = mode === 'canvas' ? `7:${randomUUID()}` : '1';
  }

  static async start(mode: Mode): Promise<Platform> {
    const platform = new Platform(mode);
    platform.url = await platform.listen();
    platform.issuer = platform.signInUrl = platform.isCanvas ? await platform.listen() : platform.url;
    return platform;
  }

  get isCanvas(): boolean {
    return this.mode === 'canvas';
  }

  get paths(): Record<'authorize' | 'keys' | 'token', string> {
    return this.isCanvas
      ? { authorize: '/api/lti/authorize_redirect', keys: '/api/lti/security/jwks', token: '/login/oauth2/token' }
      : { authorize: '/mod/lti/auth.php', keys: '/mod/lti/certs.php', token: '/mod/lti/token.php' };
  }

  now(): number {
    return Date.now() + this.skew * 1000;
  }

  /** Moodle's ids are small row numbers, the same on every site. */
  newId(): string {
    return this.isCanvas ? randomUUID() : String(++this.rows);
  }

  addUser(role: User['role'], name = `Test ${role}`): User {
    const user = { id: this.newId(), name, role };
    this.users.set(user.id, user);
    return user;
  }

  addCourse(title = 'Spoken English 101', history: string[] = []): Course {
    return { id: this.newId(), title, history };
  }

  /** The copy has a new id and an empty column, and still names the old content. */
  copyLink(link: Link, course = this.addCourse('Next term', [link.course.id, ...link.course.history])): Link {
    const column = link.column && { ...link.column, grades: new Map() };
    const copy = { ...link, id: this.newId(), course, column, history: [link.id, ...link.history ?? []] };
    this.links.push(copy);
    return copy;
  }

  /** A Moodle course that is restored with its user data keeps the old grades in the new link's column. */
  restoreWithGrades(link: Link): Link {
    const copy = this.copyLink(link);
    copy.column!.grades = structuredClone(link.column!.grades);
    this.rosters.set(copy.course.id, [...this.rosters.get(link.course.id) ?? []]);
    return copy;
  }

  /** A teacher types into the gradebook, which Moodle keeps as an override. */
  typeGrade({ column }: Pick<Link, 'column'>, user: User, points: number): void {
    const grade = column!.grades.get(user.id) ?? newGrade();
    const result = { score: points, maximum: column!.maximum };
    const typed = this.isCanvas ? { points, result } : { override: points };
    column!.grades.set(user.id, Object.assign(grade, typed));
  }

  /** Moodle rescales the grades. Canvas leaves them their points. */
  changeMaximum({ column }: Link, maximum: number): void {
    for (const grade of this.isCanvas ? [] : column!.grades.values()) {
      grade.points &&= (grade.points * maximum) / column!.maximum;
    }
    Object.assign(column!, { maximum, firstMaximum: column!.firstMaximum ?? column!.maximum });
  }

  /** Removes the app from Canvas, and installs it again by its client id. */
  reinstall(): void {
    this.deploymentId = `8:${randomUUID()}`;
  }

  /** The page of the LMS that frames the tool. */
  pageFor(intent: Intent): string {
    const id = randomUUID();
    this.intents.set(id, intent);
    return `${this.url}/page/${id}`;
  }

  async stop(): Promise<void> {
    for (const server of this.servers) {
      server.close().closeAllConnections();
      await once(server, 'close');
    }
  }

  private async listen(): Promise<string> {
    const refuse: ErrorRequestHandler = (error: Error, _request, response, _next) => {
      response.status(error instanceof Refusal ? error.status : 500);
      if (this.isCanvas) return void response.json({ errors: { message: error.message } });
      response.statusMessage = error.message;
      response.json([]);
    };
    const server = express()
      .use((request, _response, next) =>
        next(this.isCanvas && !request.get('User-Agent') ? new Refusal(403, 'no user agent') : undefined))
      .use(express.urlencoded(), express.json({ type: ['json', '+json'] }))
      .use(registrationRoutes(this), launchRoutes(this), courseRoutes(this), gradeRoutes(this), rosterRoutes(this))
      .use(refuse)
      .listen(0, '127.0.0.1');
    this.servers.push(server);
    await once(server, 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
}
