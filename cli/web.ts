import { startPractice } from '../adapters/service/http/practice.js';
import type { Service } from '../adapters/service/service.js';
import { Takes } from '../adapters/service/takes/takes.js';
import { startLti } from '../lti/start.js';
import type { Tool } from '../lti/tool.js';
import type { Config } from './config.js';

/** The practice page and the LTI tool. */
export async function startWeb(service: Service, config: Config): Promise<Tool> {
  const takes = await Takes.start(service);
  startPractice(service, takes, config);
  return startLti(service, takes, config);
}
