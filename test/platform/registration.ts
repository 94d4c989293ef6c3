import { Router, type Request } from 'express';
import { demand, publicJwk, type Json } from './jwt.js';
import { escape, page } from './markup.js';
import type { Platform } from './platform.js';

const TOOL = 'https://purl.imsglobal.org/spec/lti-tool-configuration';

/** A developer key from pasted JSON. */
export function installCanvasJson(platform: Platform, json: Json): void {
  for (const field of ['title', 'description', 'oidc_initiation_url', 'target_link_uri', 'public_jwk_url']) {
    demand(json[field], `${field} is required`);
  }
  const { domain, privacy_level, settings } = json.extensions.find(
    (each: Json) => each.platform === 'canvas.instructure.com',
  );
  demand(domain === new URL(json.target_link_uri).host, 'domain');
  demand(settings.placements.some(({ placement, message_type }: Json) =>
    placement === 'assignment_selection' && message_type === 'LtiDeepLinkingRequest'), 'no placement');
  platform.tool = {
    loginUrl: json.oidc_initiation_url, redirectUris: [json.target_link_uri], keysUrl: json.public_jwk_url,
    targetUrl: json.target_link_uri, scopes: json.scopes, custom: json.custom_fields,
    sendsNames: ['public', 'name_only'].includes(privacy_level),
  };
}

export function registrationUrl(platform: Platform, invitation: string): string {
  const query = {
    openid_configuration: `${platform.signInUrl}/configuration`,
    registration_token: platform.registrationToken,
  };
  return `${invitation}?${new URLSearchParams(query)}`;
}

export function registrationRoutes(platform: Platform): Router {
  const authorize = (request: Request): void =>
    demand(request.get('Authorization') === `Bearer ${platform.registrationToken}`, 'registration token', 401);
  return Router()
    .get(platform.paths.keys, (_request, response) => {
      platform.seen.keyFetches++;
      response.set('Date', new Date(platform.now()).toUTCString()).json({ keys: platform.keys.map(publicJwk) });
    })
    .get('/admin', ({ query }, response) => void response.send(page(`<main><h1>Register a tool</h1>
<iframe title="Tool" width="900" height="500"
src="${escape(registrationUrl(platform, String(query.url)))}"></iframe></main>
<script>addEventListener('message', ({ data }) => {
  if (data.subject === 'org.imsglobal.lti.close') document.querySelector('main').innerHTML = '<h1>Tool added</h1>';
})</script>`)))
    .get('/configuration', (request, response) => {
      if (platform.isCanvas) authorize(request);
      response.json({
        issuer: platform.issuer,
        authorization_endpoint: platform.signInUrl + platform.paths.authorize,
        jwks_uri: platform.signInUrl + platform.paths.keys,
        token_endpoint: platform.url + platform.paths.token,
        registration_endpoint: `${platform.url}/registrations`,
        authorization_server: platform.brand?.audience ?? new URL(platform.url).host,
        'https://purl.imsglobal.org/spec/lti-platform-configuration':
          { product_family_code: platform.brand?.family ?? platform.mode },
      });
    })
    .post('/registrations', (request, response) => {
      authorize(request);
      const body = request.body as Json;
      const tool = body[TOOL];
      demand(body.application_type === 'web' && body.token_endpoint_auth_method === 'private_key_jwt', 'client type');
      demand(body.response_types.includes('id_token') && body.grant_types.includes('client_credentials'), 'grants');
      demand(
        body.client_name && body.initiate_login_uri && body.jwks_uri && body.redirect_uris.length,
        'missing field',
      );
      demand(tool.domain === new URL(tool.target_link_uri).host, 'domain_targetlinkuri_mismatch');
      const linking = tool.messages.find(({ type }: Json) => type === 'LtiDeepLinkingRequest');
      demand(linking && (!platform.isCanvas || /assignment_selection/.test(linking.placements)), 'no placement');
      const sizeOf = (side: string): number | undefined => linking[`https://canvas.instructure.com/lti/launch_${side}`];
      platform.isInChooser = platform.isCanvas;
      platform.tool = {
        editorSize: [sizeOf('width') ?? 800, sizeOf('height') ?? 400],
        loginUrl: body.initiate_login_uri, redirectUris: body.redirect_uris, keysUrl: body.jwks_uri,
        targetUrl: tool.target_link_uri, scopes: body.scope.split(' '), custom: tool.custom_parameters,
        sendsNames: platform.isCanvas
          ? ['public', 'name_only'].includes(tool['https://canvas.instructure.com/lti/privacy_level'])
          : tool.claims.includes('name'),
      };
      // An older Canvas has no deployment until the key is installed.
      const root = platform.isCanvas && platform.deploysOnRegistration ? { deployment_id: '1:root' } : {};
      const deployment = platform.isCanvas ? {} : { deployment_id: platform.deploymentId };
      response.json({ ...body, ...root, client_id: platform.clientId, [TOOL]: { ...tool, ...deployment } });
    });
}
