import type { Tool } from '../tool.js';
import { authorRoutes } from './author.js';
import { classRoutes } from './class.js';
import { exceptionRoutes } from './exceptions.js';
import { importRoutes } from './import.js';
import { launchRoutes } from './launch.js';
import { practiceRoutes } from './practice.js';
import { recordRoutes } from './records.js';
import { registrationRoutes } from './registration.js';
import { rescoreRoutes } from './rescore.js';
import { reviewRoutes } from './review.js';
import type { Route } from './route.js';
import { sessionRoutes } from './session.js';
import { staffRoutes } from './staff.js';
import { studentRoutes } from './student.js';
import { studyRoutes } from './study.js';
import { takeRoutes } from './takes.js';

export const allRoutes = (tool: Tool): Route[] => [
  launchRoutes, registrationRoutes, sessionRoutes, staffRoutes, takeRoutes, studentRoutes, practiceRoutes, authorRoutes,
  importRoutes, exceptionRoutes, classRoutes, reviewRoutes, rescoreRoutes, studyRoutes, recordRoutes,
].flatMap((routes) => routes(tool));
