import { Component, type ReactNode } from 'react';
import { messageOf } from '../saves/messageOf';
import { useUnsaved } from '../store/autosave';
import { useOpenMatch } from '../store/openMatch';
import { exportGame } from '../store/resumeGame';
import { backUp } from '../store/library/exporting';
import { goTo } from '../store/screen';
import { Button } from '../ui/kit/Button';
import { Splash } from '../ui/kit/Splash';

/** A fault in a view must never leave a blank page, or a game that cannot be got out. */
export class Crash extends Component<{ children: ReactNode }, { message: string | null }> {
  state = { message: null as string | null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    const playing = useOpenMatch.getState() !== null;
    const stored = useUnsaved.getState().unsaved.length === 0;
    const goHome = (): void => {
      goTo('home');
      // A reload would lose whatever the browser has refused to store.
      if (stored) location.reload();
      else this.setState({ message: null });
    };
    return (
      <Splash>
        <div role="alert">
          <h1>This screen has broken</h1>
          <p className="lead">
            {stored
              ? 'Every game is safe up to its last decision. Export a copy to keep, or to send with a report.'
              : 'The browser has not stored your latest changes. Export them before you close the page.'}
          </p>
          <p className="muted">{this.state.message}</p>
        </div>
        {playing && (
          <Button primary onClick={exportGame}>
            Export the game
          </Button>
        )}
        <div className="row">
          <Button onClick={() => void backUp()}>Back up everything</Button>
          <Button onClick={goHome}>Home</Button>
        </div>
      </Splash>
    );
  }
}
