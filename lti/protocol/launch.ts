// Reads a verified token's claims, leniently: platforms send "", null or an unexpanded "$Name" for what is unset.
import type { JWTPayload } from 'jose';
import { z } from 'zod';
import { coded } from '../../core/language/types.js';
import type { Family, Role } from '../views.js';
import { CLAIM, LTI_VERSION } from './names.js';
import { launchFault, LaunchRefused } from './refusal.js';
import { courseRole, isAssistant, isEnrolled, isTestUser } from './roles.js';

/** Also put on each new link, which so gets them although the tool was registered without them. */
export const LINK_VARIABLES = {
  link_history: '$ResourceLink.id.history',
  section_ids: '$Canvas.course.sectionIds',
  section_names: '$com.instructure.User.sectionNames',
  section_restricted: '$Canvas.course.sectionRestricted',
  group_ids: '$Moodle.Person.userGroupIds',
};

/** Asked for at registration. Names are lower snake case, which Moodle leaves alone. */
export const CUSTOM_VARIABLES = {
  ...LINK_VARIABLES,
  course_history: '$Context.id.history',
  due_at: '$Canvas.assignment.dueAt.iso8601',
  unlock_at: '$Canvas.assignment.unlockAt.iso8601',
  lock_at: '$Canvas.assignment.lockAt.iso8601',
  allowed_attempts: '$Canvas.assignment.allowedAttempts',
};

/** What the platform says about this student on this assignment. */
export interface PlatformTerms {
  dueAt?: number;
  unlockAt?: number;
  lockAt?: number;
  allowedAttempts?: number;
}

export interface DeepLinking {
  returnUrl: string;
  data?: string;
  /** The launch's own, since a course in Canvas can be reached through several. */
  deploymentId?: string;
}

export interface Section {
  id: string;
  name?: string;
}

/** What is undefined, the launch does not say. */
export interface LaunchUser {
  id: string;
  name?: string;
  role: Role;
  isTest: boolean;
  isAssistant?: boolean;
  sections?: Section[];
  isLimited?: boolean;
  locale?: string;
}

export interface Launch {
  platformId: string;
  deploymentId: string;
  type: 'LtiResourceLinkRequest' | 'LtiDeepLinkingRequest' | 'LtiSubmissionReviewRequest';
  family: Family;
  user: LaunchUser;
  /** `copiedFrom` is newest first. */
  course: { id: string; title?: string; url?: string; rosterUrl?: string; copiedFrom: string[] };
  resourceLinkId?: string;
  linkTitle?: string;
  /** The links that this one was copied from, newest first. */
  linkHistory?: string[];
  assignmentId?: string;
  /** From the link that a grade carries to SpeedGrader. */
  attemptId?: string;
  forUserId?: string;
  grades: { scopes?: string[]; lineItemUrl?: string; lineItemsUrl?: string };
  deepLinking?: DeepLinking;
  terms: PlatformTerms;
}

/** The platform vouches for this person, and gives them no part in this course that Accentor knows. */
export class RoleRefused extends LaunchRefused {
  constructor(readonly who: { platformId: string; contextId: string; userId: string }, roles: string[]) {
    super('role', coded(isEnrolled(roles) ? 'course.launch.other-role' : 'course.launch.no-role'), 403);
  }
}

// A number is taken as an id only while it is exact.
export const foreignId = z.union([z.string().min(1).max(255), z.int().transform(String)]);
const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined);
const text = lenient(z.string().min(1));
const address = lenient(z.url({ protocol: /^https?$/ }));
const variable = lenient(z.union([z.string().regex(/^[^$]/), z.number().transform(String)]));
/** An empty list is an answer, unlike a variable that was not expanded. */
const list = lenient(z.union([z.string().regex(/^(?!\$)/), z.int().transform(String)])
  .transform((written) => written.split(',').map((id) => id.trim()).filter(Boolean)));
const names = lenient(z.preprocess((written) => {
  try {
    return typeof written === 'string' ? JSON.parse(written) : written;
  } catch {
    return undefined;
  }
}, z.array(z.string())));

const locale = lenient(z.string().min(1).max(35));

const claimsSchema = z.object({
  sub: lenient(foreignId),
  name: text,
  locale,
  [CLAIM.version]: z.literal(LTI_VERSION),
  [CLAIM.messageType]: z.enum(['LtiResourceLinkRequest', 'LtiDeepLinkingRequest', 'LtiSubmissionReviewRequest']),
  [CLAIM.deploymentId]: lenient(foreignId),
  [CLAIM.targetLinkUri]: address,
  [CLAIM.roles]: z.array(z.string()).catch([]),
  [CLAIM.context]: lenient(z.object({ id: foreignId, title: text })),
  [CLAIM.resourceLink]: lenient(z.object({ id: foreignId, title: text })),
  [CLAIM.platform]: lenient(z.object({ product_family_code: lenient(z.enum(['canvas', 'moodle'])) })),
  [CLAIM.presentation]: lenient(z.object({ return_url: address, locale })),
  [CLAIM.forUser]: lenient(z.object({ user_id: foreignId })),
  [CLAIM.custom]: lenient(z.object({
    assignment_id: variable, course_history: list, due_at: variable, lock_at: variable, allowed_attempts: variable,
    unlock_at: variable, link_history: list, section_ids: list, section_names: names, group_ids: list,
    section_restricted: lenient(z.union([z.boolean(), z.stringbool()])),
  })),
  [CLAIM.grades]: lenient(z.object({ scope: lenient(z.array(z.string())), lineitem: address, lineitems: address })),
  [CLAIM.roster]: lenient(z.object({ context_memberships_url: address })),
  [CLAIM.deepLinking]: lenient(z.object({ deep_link_return_url: address, data: lenient(z.string()) })),
});

const timeOf = (written?: string): number | undefined => Date.parse(written ?? '') || undefined;

export function readLaunch(payload: JWTPayload, platformId: string): Launch {
  const { data: claims, error } = claimsSchema.safeParse(payload);
  if (!claims) {
    const claim = String(error.issues[0].path[0]).split('/').at(-1);
    throw launchFault('message', `The launch's ${claim} is not one that Accentor takes.`, 400);
  }
  const { [CLAIM.context]: context, [CLAIM.custom]: custom, [CLAIM.grades]: grades, [CLAIM.roles]: roles } = claims;
  const { [CLAIM.deploymentId]: deploymentId, [CLAIM.deepLinking]: linking, [CLAIM.targetLinkUri]: target } = claims;
  if (!deploymentId) throw launchFault('deployment', 'The launch names no deployment.');
  if (!claims.sub) throw new LaunchRefused('anonymous', coded('course.launch.anonymous'), 403);
  if (!context) throw new LaunchRefused('course', coded('course.launch.from-course'), 400);
  const role = courseRole(roles);
  if (!role) throw new RoleRefused({ platformId, contextId: context.id, userId: claims.sub }, roles);
  const family = claims[CLAIM.platform]?.product_family_code ?? 'other';
  const type = claims[CLAIM.messageType];
  // Canvas lists the names in the order of the ids.
  const sections = (custom?.section_ids ?? custom?.group_ids)?.map((id, index, ids) =>
    ({ id, name: custom?.section_names?.length === ids.length ? custom.section_names[index] : undefined }));
  // Moodle launches its assistants as instructors, but lets only those who edit the course select content.
  const tellsAssistants = family !== 'moodle' || type === 'LtiDeepLinkingRequest';
  // Canvas writes unlimited attempts as -1.
  const allowedAttempts = Number(custom?.allowed_attempts);
  return {
    platformId,
    deploymentId,
    type,
    family,
    user: {
      id: claims.sub, name: claims.name, role, isTest: isTestUser(roles), sections,
      isAssistant: tellsAssistants ? isAssistant(roles) : undefined, isLimited: custom?.section_restricted,
      locale: claims[CLAIM.presentation]?.locale ?? claims.locale,
    },
    course: {
      ...context,
      rosterUrl: claims[CLAIM.roster]?.context_memberships_url,
      url: claims[CLAIM.presentation]?.return_url,
      copiedFrom: custom?.course_history ?? [],
    },
    resourceLinkId: claims[CLAIM.resourceLink]?.id,
    linkTitle: claims[CLAIM.resourceLink]?.title,
    linkHistory: custom?.link_history,
    assignmentId: custom?.assignment_id,
    attemptId: (target && new URL(target).searchParams.get('attempt')) || undefined,
    forUserId: claims[CLAIM.forUser]?.user_id,
    grades: { scopes: grades?.scope, lineItemUrl: grades?.lineitem, lineItemsUrl: grades?.lineitems },
    deepLinking: linking?.deep_link_return_url
      ? { returnUrl: linking.deep_link_return_url, data: linking.data, deploymentId }
      : undefined,
    terms: {
      dueAt: timeOf(custom?.due_at),
      unlockAt: timeOf(custom?.unlock_at),
      lockAt: timeOf(custom?.lock_at),
      allowedAttempts: allowedAttempts > 0 ? allowedAttempts : undefined,
    },
  };
}
