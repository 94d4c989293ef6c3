import { expect, it } from 'vitest';
import { regraded } from '../../core/feedback/account.js';
import { assignmentById } from '../../lti/assignments/store.js';
import { regradeAttempt } from '../../lti/grades/attempts.js';
import { eventually } from '../helpers/wait.js';
import { classOf, classroom, handInFiles, registered, settled, speech, startTool } from './world.js';

it('an assignment with results of an earlier model says so, and moves to the present one by a rescore', async () => {
  const tool = await startTool();
  const { enter, teacher, student, gradeOf } = await classroom(await registered(tool, 'moodle'), { points: 100 });
  const [instructor, learner] = [await enter(teacher), await enter(student)];
  const { grade, takes: [handedIn] } = await handInFiles(learner, speech('sheep'));
  const practice = await learner.scored(await learner.upload(speech('sheep')));
  const { path } = await classOf(instructor);
  expect(await instructor.call(`${path}/model`)).toEqual({ attempts: 0, rescorable: 0 });

  const result = JSON.stringify({ ...regraded(practice.result, 12), model: 'earlier' });
  await tool.db.updateTable('takes').set({ model: 'earlier', score: 12, result }).execute();
  await tool.db.updateTable('lti_assignments').set({ model: 'earlier' }).execute();
  const row = () => assignmentById(tool.db, instructor.admission.assignmentId);
  await regradeAttempt(tool.db, await row(), grade.attemptId);
  expect(await instructor.call(`${path}/model`)).toEqual({ attempts: 1, rescorable: 1 });

  await instructor.call(`${path}/model`, 'POST', {});
  const preview = await eventually(async () => {
    const seen = await instructor.call(`${path}/rescore`);
    expect(seen.pending).toBe(0);
    return seen;
  });
  expect(preview).toMatchObject({ newModel: tool.models.current.id, grades: [{ before: 12, after: grade.percent }] });
  expect((await learner.scored(handedIn.id)).score).toBe(12);

  await instructor.call(`${path}/rescore/apply`, 'POST', preview);
  expect((await settled(learner)).attempts).toMatchObject([{ percent: gradeOf(student)!.points }]);
  for (const { id } of [handedIn, practice]) expect((await learner.scored(id)).result).toEqual(practice.result);
  expect([(await row()).model, await instructor.call(`${path}/model`)])
    .toEqual([tool.models.current.id, { attempts: 0, rescorable: 0 }]);
});
