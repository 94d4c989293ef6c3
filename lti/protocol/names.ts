const SPEC = 'https://purl.imsglobal.org/spec';

export const CLAIM = {
  messageType: `${SPEC}/lti/claim/message_type`,
  version: `${SPEC}/lti/claim/version`,
  deploymentId: `${SPEC}/lti/claim/deployment_id`,
  targetLinkUri: `${SPEC}/lti/claim/target_link_uri`,
  resourceLink: `${SPEC}/lti/claim/resource_link`,
  context: `${SPEC}/lti/claim/context`,
  roles: `${SPEC}/lti/claim/roles`,
  custom: `${SPEC}/lti/claim/custom`,
  forUser: `${SPEC}/lti/claim/for_user`,
  platform: `${SPEC}/lti/claim/tool_platform`,
  presentation: `${SPEC}/lti/claim/launch_presentation`,
  grades: `${SPEC}/lti-ags/claim/endpoint`,
  roster: `${SPEC}/lti-nrps/claim/namesroleservice`,
  deepLinking: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  contentItems: `${SPEC}/lti-dl/claim/content_items`,
  deepLinkingData: `${SPEC}/lti-dl/claim/data`,
} as const;

export const SCOPE = {
  score: `${SPEC}/lti-ags/scope/score`,
  readLineItems: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  addLineItems: `${SPEC}/lti-ags/scope/lineitem`,
  readResults: `${SPEC}/lti-ags/scope/result.readonly`,
  readRoster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
} as const;

export const TOOL_CONFIGURATION = `${SPEC}/lti-tool-configuration`;
export const LTI_VERSION = '1.3.0';
export const ALGORITHM = 'RS256';

/** Marks the gradebook column that deep linking made, among a link's columns. */
export const LINE_ITEM_TAG = 'accentor';

export const PATH = {
  login: '/lti/login',
  /** The only redirect URI, and the target of every link. */
  launch: '/lti/launch',
  /** What a page in a tab of its own shows as its address, so that a reload does not post the launch again. */
  reload: '/lti/page',
  keys: '/lti/keys',
  register: '/lti/register',
  canvasConfiguration: '/lti/canvas.json',
} as const;
