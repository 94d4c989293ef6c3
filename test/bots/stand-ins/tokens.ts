// Apart from the stand-ins, so that the service can be started without loading their libraries first.
export const DISCORD_TOKEN = 'stand-in-discord-token';
export const SLACK_TOKENS = { bot: 'xoxb-stand-in', app: 'xapp-stand-in' };
