import { expect, it } from 'vitest';
import { regraded } from '../../core/feedback/account.js';
import { assignmentById } from '../../lti/assignments/store.js';
import { regradeAttempt } from '../../lti/grades/attempts.js';
import { eventually } from '../helpers/wait.js';
import { classOf, classroom, edited, handInFiles, registered, settled, speech, startTool } from './world.js';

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

it('results from before skills were heard are scored again when a skill becomes a target', async () => {
  const tool = await startTool();
  const { enter, teacher, student } = await classroom(await registered(tool, 'moodle'));
  const [instructor, learner] = [await enter(teacher), await enter(student)];
  const { takes: [handedIn] } = await handInFiles(learner, speech('sheep'));
  const practice = await learner.scored(await learner.upload(speech('sheep')));
  const result = JSON.stringify(practice.result, (key, value) => (key === 'skills' ? undefined : value));
  await tool.db.updateTable('takes').set({ result }).execute();

  const path = `${(await classOf(instructor)).path}/rescore`;
  await instructor.call(path, 'PUT', await edited(instructor, { gradedOn: 'sounds', targets: ['weak-forms'] }));
  await instructor.call(`${path}/apply`, 'POST', await eventually(async () => {
    const preview = await instructor.call(path);
    expect(preview.pending).toBe(0);
    return preview;
  }));
  for (const { id } of [handedIn, practice]) {
    expect((await learner.scored(id)).result.skills).toContainEqual(expect.objectContaining({ skill: 'weak-forms' }));
  }
});
