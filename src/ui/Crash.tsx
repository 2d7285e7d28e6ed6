import { Component, type ReactNode } from 'react';
import { exportGame } from '../store/games';

/** A fault in a view must never leave a blank page, or a game that cannot be got out. */
export class Crash extends Component<{ children: ReactNode }, { error: Error | null }> {
  state = { error: null as Error | null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const restart = (): void => {
      location.hash = '#/';
      location.reload();
    };
    return (
      <main className="hand-over" role="alert">
        <h1>This screen has broken</h1>
        <p className="lead">
          The game is safe up to its last decision. Export it to keep a copy, or to send with a report.
        </p>
        <p className="muted">{this.state.error.message}</p>
        <button type="button" className="button primary" onClick={exportGame}>
          Export the game
        </button>
        <button type="button" className="button" onClick={restart}>
          Home
        </button>
      </main>
    );
  }
}
