import { Router } from 'express';
import { createApp } from '../../adapters/service/http/app.js';
import { notFound } from '../../adapters/service/http/errors.js';
import { closeServer, isLoopback, listen } from '../../adapters/service/http/server.js';
import { insertAssignment } from '../assignments/store.js';
import { saveCourse } from '../courses.js';
import { savePlatform } from '../protocol/platforms.js';
import type { Tool } from '../tool.js';
import { SyntheticClass } from './class.js';
import { ASSIGNMENTS, CLIENT_ID, COURSE, DEPLOYMENT_ID, FINAL_TEST, newActivity, type Activity } from './course.js';
import { Temper } from './moods.js';
import { courseRoutes } from './pages.js';
import { platformRoutes } from './platform.js';

/** Serves a stand-in course on loopback, registered with `tool` and with a synthetic class. Returns its address. */
export async function startDemoCourse(tool: Tool, wantedPort: number): Promise<string> {
  const { server, port } = await listen('127.0.0.1', wantedPort);
  tool.onStop(() => closeServer(server));
  const url = `http://localhost:${port}`;
  const platformId = (await savePlatform(tool.db, {
    name: 'Demo', issuer: url, client_id: CLIENT_ID, authorize_url: `${url}/authorize`, token_url: `${url}/token`,
    keys_url: `${url}/keys`, token_audience: null, by_hand: 1, any_deployment: 0,
  }, [DEPLOYMENT_ID]))!;
  const course = await saveCourse(tool.db, {
    platformId, deploymentId: DEPLOYMENT_ID, family: 'other', course: { ...COURSE, copiedFrom: [] },
  });
  const activities: Activity[] = [];
  for (const content of [...ASSIGNMENTS, FINAL_TEST]) {
    const { id, title, points } = await tool.db.transaction().execute((db) =>
      insertAssignment(db, content, { courseId: course.id, model: tool.models.current.id }));
    activities.push(newActivity(title, points, id));
  }
  const temper = new Temper();
  const routes = Router()
    .use((request, _response, next) => next(isLoopback(request.hostname) ? undefined : notFound('page')))
    .use(['/token', '/members', '/columns'], temper.interfere)
    .use(courseRoutes(tool.url, url, activities, temper), await platformRoutes(tool, url, activities));
  server.on('request', createApp(routes, tool.log));
  new SyntheticClass(tool, { id: platformId, url }, activities).start();
  return url;
}
