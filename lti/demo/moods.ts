// The ways in which the demo's LMS can be made to misbehave, to show what Accentor then says and does.
import type { RequestHandler, Response } from 'express';

export const MOODS = {
  working: 'Works',
  refusing: 'Refuses grades',
  unreadable: 'Cannot be read back',
  failing: 'Fails',
  hanging: 'Hangs',
};

export type Mood = keyof typeof MOODS;

export class Temper {
  mood: Mood = 'working';
  private readonly hanging = new Set<Response>();

  set(mood: Mood): void {
    this.mood = mood;
    for (const response of this.hanging) response.destroy();
  }

  /** For its services only, so that launches go on working. */
  readonly interfere: RequestHandler = ({ path }, response, next) => {
    const { mood, hanging } = this;
    if (mood === 'hanging') hanging.add(response.on('close', () => hanging.delete(response)));
    else if (mood === 'failing') response.sendStatus(503);
    else if (mood === 'refusing' && path.endsWith('/scores')) response.status(422).json({ message: 'unpublished' });
    else if (mood === 'unreadable' && path.endsWith('/results')) response.status(404).send('<h1>Error</h1>');
    else next();
  };
}
