import { newSecret } from '../../adapters/service/secrets.js';
import type { AssignmentRow, CourseRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { signAsTool } from './keys.js';
import { LINK_VARIABLES, type DeepLinking } from './launch.js';
import { CLAIM, LINE_ITEM_TAG, LTI_VERSION, PATH } from './names.js';
import { platformById } from './platforms.js';

/** The signed message that the instructor's browser carries back to the platform. */
export async function deepLinkingResponse(
  { db, url }: Tool, course: CourseRow, request: DeepLinking, { id, title, points, due_at }: AssignmentRow,
): Promise<string> {
  const platform = await platformById(db, course.platform_id);
  return signAsTool(db, {
    iss: platform.client_id,
    aud: platform.issuer,
    nonce: newSecret(),
    [CLAIM.messageType]: 'LtiDeepLinkingResponse',
    [CLAIM.version]: LTI_VERSION,
    [CLAIM.deploymentId]: request.deploymentId ?? course.deployment_id,
    [CLAIM.deepLinkingData]: request.data,
    [CLAIM.contentItems]: [{
      type: 'ltiResourceLink',
      title,
      url: url + PATH.launch,
      custom: { ...LINK_VARIABLES, assignment_id: id },
      // Always sent: Moodle does not announce that it accepts one, and makes no grade column without it.
      lineItem: {
        scoreMaximum: points, resourceId: id, tag: LINE_ITEM_TAG, submissionReview: { label: 'Listen in Accentor' },
      },
      // Moodle ignores it, and so does Canvas from an assignment's own form.
      submission: due_at === null ? undefined : { endDateTime: new Date(due_at).toISOString() },
    }],
  });
}
