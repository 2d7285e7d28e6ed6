import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { readSetting, writeSetting } from '../settings';

/** The lesson and the step that the learner has come to, each counted from 0. */
interface Progress {
  lesson: number;
  step: number;
  /** The last lesson has been played to its end. */
  finished: boolean;
}

export interface TutorialProgress {
  useProgress: UseBoundStore<StoreApi<Progress>>;
  setProgress: (change: Partial<Progress>) => void;
  startOver: () => void;
}

/** One game's, which the browser keeps as the setting of this name. */
export function tutorialProgress(name: string): TutorialProgress {
  const useProgress = create<Progress>(() => {
    const [, lesson = 0, step = 0, finished] =
      /^(\d{1,2}) (\d{1,2})( finished)?$/.exec(readSetting('localStorage', name) ?? '') ?? [];
    return { lesson: Number(lesson), step: Number(step), finished: finished !== undefined };
  });
  function setProgress(change: Partial<Progress>): void {
    useProgress.setState(change);
    const { lesson, step, finished } = useProgress.getState();
    writeSetting('localStorage', name, `${lesson} ${step}${finished ? ' finished' : ''}`);
  }
  return { useProgress, setProgress, startOver: () => setProgress({ lesson: 0, step: 0 }) };
}
