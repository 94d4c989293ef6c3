import { lineItemsUrl, lineItemUrl } from './grades.js';
import type { Json } from './jwt.js';
import type { Intent, Platform, User } from './platform.js';
import { rosterClaim } from './roster.js';

const LTI = 'https://purl.imsglobal.org/spec/lti';
const LIS = 'http://purl.imsglobal.org/vocab/lis/v2';

/** In Canvas, everyone here also teaches some other course. */
export const CANVAS_ROLES: Record<User['role'], string[]> = {
  teacher: [`${LIS}/membership#Instructor`],
  student: [`${LIS}/membership#Learner`],
  assistant: [`${LIS}/membership#Instructor`, `${LIS}/membership/Instructor#TeachingAssistant`],
  designer: [`${LIS}/membership#ContentDeveloper`],
  observer: [`${LIS}/membership#Mentor`],
  admin: [`${LIS}/institution/person#Administrator`],
  'test-student': [`${LIS}/membership#Learner`, 'http://purl.imsglobal.org/vocab/lti/system/person#TestUser'],
};

function sectionVariables({ isCanvas }: Platform, { sections = [], isSectionLimited = false }: User): Json {
  const ids = sections.map(({ id }) => id).join(',');
  return !isCanvas ? { '$Moodle.Person.userGroupIds': ids } : {
    '$Canvas.course.sectionIds': ids,
    '$com.instructure.User.sectionNames': JSON.stringify(sections.map(({ name }) => name)),
    '$Canvas.course.sectionRestricted': String(isSectionLimited),
  };
}

function customOf(platform: Platform, { user, link, course = link!.course }: Intent): Json {
  const known: Json = {
    '$Context.id.history': course.history.join(','),
    ...sectionVariables(platform, user),
    ...(platform.tellsLinkHistory && { '$ResourceLink.id.history': link?.history?.join(',') ?? '' }),
    ...(platform.isCanvas && link && {
      '$Canvas.assignment.dueAt.iso8601': link.dueAt ?? '',
      '$Canvas.assignment.unlockAt.iso8601': link.unlockAt ?? '',
      '$Canvas.assignment.lockAt.iso8601': link.lockAt ?? '',
      '$Canvas.assignment.allowedAttempts': String(link.allowedAttempts ?? -1),
    }),
  };
  return Object.fromEntries(Object.entries({ ...platform.tool!.custom, ...link?.custom })
    .map(([name, value]) => [name, known[value as string] ?? String(value)]));
}

function messageOf(platform: Platform, { link, course, reviewOf }: Intent): Json {
  if (!link) {
    return {
      [`${LTI}/claim/message_type`]: 'LtiDeepLinkingRequest',
      [`${LTI}-dl/claim/deep_linking_settings`]: {
        deep_link_return_url: `${platform.url}/content?${new URLSearchParams({ course: JSON.stringify(course) })}`,
        accept_types: ['ltiResourceLink'],
        ...(platform.isCanvas ? { accept_lineitem: true, data: 'echo this' } : { title: '', text: '' }),
      },
    };
  }
  if (reviewOf && platform.isCanvas) {
    // SpeedGrader launches the submission's URL by itself, with the course as the link and none of its parameters.
    return {
      [`${LTI}/claim/message_type`]: 'LtiResourceLinkRequest',
      [`${LTI}/claim/target_link_uri`]: link.column!.grades.get(reviewOf.id)!.reviewUrl,
      [`${LTI}/claim/resource_link`]: { id: link.course.id },
      [`${LTI}/claim/custom`]: {},
    };
  }
  const isReview = reviewOf && link.column!.hasReview;
  return {
    [`${LTI}/claim/message_type`]: isReview ? 'LtiSubmissionReviewRequest' : 'LtiResourceLinkRequest',
    [`${LTI}/claim/for_user`]: isReview ? { user_id: reviewOf.id } : undefined,
    [`${LTI}/claim/resource_link`]: { id: link.id, title: link.title, description: platform.isCanvas ? null : '' },
    [`${LTI}-ags/claim/endpoint`]: {
      scope: platform.tool!.scopes.filter((scope) => scope.includes('lti-ags')),
      lineitems: lineItemsUrl(platform, link.course.id),
      lineitem: link.column && !link.hasSecondColumn ? lineItemUrl(platform, link.id) : undefined,
    },
  };
}

export function claimsFor(platform: Platform, intent: Intent, nonce: string): Json {
  const { user, link, course = link!.course } = intent;
  const { isCanvas, clientId, tool } = platform;
  const now = Math.floor(platform.now() / 1000);
  const moodleRole = ['teacher', 'assistant', 'admin'].includes(user.role) ? 'Instructor' : 'Learner';
  return {
    iss: platform.issuer, aud: clientId, azp: isCanvas ? clientId : undefined, nonce, iat: now,
    exp: now + (isCanvas ? 3600 : 60), sub: user.id, name: tool!.sendsNames ? user.name : isCanvas ? undefined : '',
    [`${LTI}/claim/version`]: '1.3.0',
    [`${LTI}/claim/deployment_id`]: platform.deploymentId,
    [`${LTI}/claim/target_link_uri`]: link?.url ?? tool!.targetUrl,
    [`${LTI}/claim/context`]: { id: course.id, title: course.title },
    [`${LTI}/claim/roles`]: isCanvas
      ? [...course.isConcluded ? [] : CANVAS_ROLES[user.role], `${LIS}/institution/person#Instructor`]
      : [`${LIS}/membership#${moodleRole}`],
    [`${LTI}/claim/tool_platform`]: { product_family_code: platform.brand?.family ?? platform.mode },
    [`${LTI}/claim/launch_presentation`]: { return_url: `${platform.url}/courses/${course.id}`, locale: user.locale },
    [`${LTI}/claim/custom`]: customOf(platform, intent),
    [`${LTI}-nrps/claim/namesroleservice`]: rosterClaim(platform, course.id),
    ...messageOf(platform, intent),
  };
}
