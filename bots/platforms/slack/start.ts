import { App, HTTPReceiver, SocketModeReceiver, webApi, type ReceiverEvent } from '@slack/bolt';
import { AccentorError } from '../../../core/errors.js';
import type { BotService } from '../../bot.js';
import { connectEverywhere, holdSocket } from '../connect.js';
import { Conversation } from '../../conversation/conversation.js';
import type { SlackSettings } from '../../settings.js';
import { SCOPES } from './app-settings.js';
import { listen } from './intake.js';
import { slackLogger } from './logger.js';
import { isSlackUrl, REQUEST_TIMEOUT_MS, SlackTransport, TOKEN_FAULTS } from './transport.js';

export interface SlackHosts {
  api: string;
  trusts: (url: URL) => boolean;
}

type AnyReceiver = HTTPReceiver | SocketModeReceiver;

const REAL_HOSTS: SlackHosts = { api: 'https://slack.com/api/', trusts: isSlackUrl };
const EVENTS_PATH = '/slack/events';
/** The socket client stops for good when its tries at reconnecting run out. */
const RECONNECT_FOR_EVER = { retries: 20, factor: 1.5, maxTimeout: 60_000, forever: true, unref: true };

/** Bolt acknowledges an event before its listeners run. This waits for them, so Slack repeats what a crash loses. */
class LateAcknowledgingApp extends App {
  override async processEvent(event: ReceiverEvent): Promise<void> {
    if (event.body.type !== 'event_callback') return super.processEvent(event);
    await super.processEvent({ ...event, ack: async () => {} });
    await event.ack();
  }
}

async function withToken<T>(setting: string, call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof webApi.WebAPIPlatformError && TOKEN_FAULTS.includes(error.data.error))) throw error;
    throw new AccentorError('setup', `Slack refused ${setting} (${error.data.error}). Copy it again from Slack.`);
  }
}

function reportMissingScopes({ log }: BotService, granted: string[] | undefined): void {
  const missing = Object.entries(SCOPES).filter(([scope]) => granted && !granted.includes(scope));
  for (const [scope, purpose] of missing) {
    log.error(`The Slack app lacks the scope ${scope}, and cannot ${purpose}. Add it, then reinstall the app`);
  }
}

/** The client reconnects inside an event listener, where a revoked token would end the whole process. */
function surviveFailedReconnects({ log }: BotService, { client }: SocketModeReceiver): void {
  const start = client.start.bind(client);
  client.start = () => start().catch((err: unknown) => {
    log.error({ err }, 'The Slack bot could not reconnect. Check ACCENTOR_SLACK_APP_TOKEN, and restart');
    return { ok: false };
  });
}

export function startSlack(base: BotService, settings: SlackSettings, { api, trusts }: SlackHosts = REAL_HOSTS): void {
  const { log, routes, url, network: { fetch, dispatcher } } = base;
  const { botToken, appToken, signingSecret, teachers } = settings;
  const logger = slackLogger(log);
  // A client of its own, since Bolt's would send a message again without looking whether it had arrived.
  const web = new webApi.WebClient(botToken, {
    slackApiUrl: api, logger, fetch, timeout: REQUEST_TIMEOUT_MS, retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  });
  const conversation = new Conversation({ ...base, transport: new SlackTransport(base, web, trusts) });

  async function listenThrough(receiver: AnyReceiver, stopping: AbortSignal): Promise<{ app: App; name?: string }> {
    const identity = await withToken('ACCENTOR_SLACK_BOT_TOKEN', web.auth.test());
    stopping.throwIfAborted();
    reportMissingScopes(base, identity.response_metadata?.scopes);
    const [team, botUser] = [identity.team_id!, identity.user_id!];
    const authorize = async (): Promise<object> => ({ botToken, botId: identity.bot_id, botUserId: botUser });
    const app = new LateAcknowledgingApp({ receiver, authorize, logger, convoStore: false });
    // Passed on, so that the event is not acknowledged.
    app.error((error) => Promise.reject(error));
    listen(app, { web, team, botUser, teachers }, conversation);
    return { app, name: identity.team };
  }

  // With an app-level token, Socket Mode. Without one, signed requests to the service's own port.
  if (appToken) {
    const clientOptions = { slackApiUrl: api, timeout: REQUEST_TIMEOUT_MS, retryConfig: RECONNECT_FOR_EVER };
    return holdSocket(base, 'Slack', async (stopping) => {
      const receiver = new SocketModeReceiver({ appToken, logger, dispatcher, installerOptions: { clientOptions } });
      const { app, name } = await listenThrough(receiver, stopping);
      stopping.addEventListener('abort', () => void app.stop());
      await withToken('ACCENTOR_SLACK_APP_TOKEN', app.start());
      surviveFailedReconnects(base, receiver);
      log.info(`The Slack bot is connected to ${name}`);
    });
  }
  const receiver = new HTTPReceiver({ signingSecret: signingSecret!, endpoints: EVENTS_PATH, logger });
  let isListening = false;
  routes.post(EVENTS_PATH, (request, response) =>
    // Slack tries again after a 503.
    (isListening ? receiver.requestListener(request, response) : void response.sendStatus(503)));
  connectEverywhere(base, 'Slack', async (stopping) => {
    await listenThrough(receiver, stopping);
    isListening = true;
    log.info(`The Slack bot takes events at ${url}${EVENTS_PATH}`);
  });
}
