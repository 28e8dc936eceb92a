import type { ComponentChildren, JSX } from 'preact';
import { goBack, useCanGoBack } from '../../platform/navigation';
import { Button } from './button';

interface BarProps {
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** The top of every screen but Home: Back, the title, then the screen's own things. */
export function TitleBar({ title, children }: BarProps): JSX.Element {
  const canGoBack = useCanGoBack();
  return (
    <header class="title-bar">
      {canGoBack && <Button kind="quiet" icon="back" label="Back" onClick={goBack} />}
      <h1 class="cut-short" title={title}>
        {title}
      </h1>
      {children}
    </header>
  );
}

interface PageProps extends BarProps {
  readonly actions?: ComponentChildren;
  /** A page with no controls takes the focus itself, so that keys can scroll it. */
  readonly readOnly?: boolean;
}

/** A screen that scrolls under its title bar. */
export function Page({ title, actions, readOnly, children }: PageProps): JSX.Element {
  return (
    <>
      <TitleBar title={title}>{actions}</TitleBar>
      <div class="page" tabIndex={readOnly ? 0 : undefined}>
        <div class="page-content">{children}</div>
      </div>
    </>
  );
}
