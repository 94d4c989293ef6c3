// How the tool describes itself to a platform.
import { CUSTOM_VARIABLES } from './launch.js';
import { PATH, SCOPE, TOOL_CONFIGURATION } from './names.js';

const NAME = 'Accentor';
const DESCRIPTION = 'Spoken homework: students read aloud, and get feedback and a grade on their pronunciation.';
const PRIVACY_LEVEL = 'name_only';
const DEEP_LINKING = 'LtiDeepLinkingRequest';
const EDITOR = { width: 1000, height: 800 };

const iconOf = (url: string): string => `${url}/assets/logo.svg`;

/** For a developer key made with "Paste JSON" or "Enter URL". */
export const canvasConfiguration = (url: string): object => ({
  title: NAME,
  description: DESCRIPTION,
  oidc_initiation_url: url + PATH.login,
  target_link_uri: url + PATH.launch,
  public_jwk_url: url + PATH.keys,
  scopes: Object.values(SCOPE),
  custom_fields: CUSTOM_VARIABLES,
  extensions: [{
    platform: 'canvas.instructure.com',
    domain: new URL(url).host,
    privacy_level: PRIVACY_LEVEL,
    settings: {
      text: NAME,
      icon_url: iconOf(url),
      placements: [{
        placement: 'assignment_selection', message_type: DEEP_LINKING, target_link_uri: url + PATH.launch,
        selection_width: EDITOR.width, selection_height: EDITOR.height,
      }],
    },
  }],
});

/** For dynamic registration. Each platform ignores the other's extensions. */
export const registrationRequest = (url: string): object => ({
  application_type: 'web',
  response_types: ['id_token'],
  grant_types: ['implicit', 'client_credentials'],
  token_endpoint_auth_method: 'private_key_jwt',
  client_name: NAME,
  logo_uri: iconOf(url),
  initiate_login_uri: url + PATH.login,
  redirect_uris: [url + PATH.launch],
  jwks_uri: url + PATH.keys,
  scope: Object.values(SCOPE).join(' '),
  [TOOL_CONFIGURATION]: {
    domain: new URL(url).host,
    description: DESCRIPTION,
    target_link_uri: url + PATH.launch,
    claims: ['iss', 'sub', 'name'],
    custom_parameters: CUSTOM_VARIABLES,
    messages: [{
      type: DEEP_LINKING, label: NAME, target_link_uri: url + PATH.launch,
      placements: ['https://canvas.instructure.com/lti/assignment_selection'],
      'https://canvas.instructure.com/lti/launch_width': EDITOR.width,
      'https://canvas.instructure.com/lti/launch_height': EDITOR.height,
    }],
    'https://canvas.instructure.com/lti/privacy_level': PRIVACY_LEVEL,
  },
});
