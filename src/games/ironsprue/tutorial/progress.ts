import { create } from 'zustand';
import { readSetting, writeSetting } from '../../../store/settings';

/** The lesson and the step that the learner has come to, each counted from 0. */
interface Progress {
  lesson: number;
  step: number;
  /** The last lesson has been played to its end. */
  finished: boolean;
}

function storedProgress(): Progress {
  const [, lesson = 0, step = 0, finished] =
    /^(\d{1,2}) (\d{1,2})( finished)?$/.exec(readSetting('localStorage', 'tutorial') ?? '') ?? [];
  return { lesson: Number(lesson), step: Number(step), finished: finished !== undefined };
}

export const useProgress = create<Progress>(storedProgress);

export function setProgress(change: Partial<Progress>): void {
  useProgress.setState(change);
  const { lesson, step, finished } = useProgress.getState();
  writeSetting('localStorage', 'tutorial', `${lesson} ${step}${finished ? ' finished' : ''}`);
}

export const startOver = (): void => setProgress({ lesson: 0, step: 0 });
