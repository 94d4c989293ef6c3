// The small pieces that every page is made of.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

const ICONS = {
  microphone: 'M12 3a3 3 0 0 0-3 3v6a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3ZM5 11a7 7 0 0 0 14 0M12 18v3',
  stop: 'M7 7h10v10H7Z',
  play: 'M8 5v14l11-7Z',
  pause: 'M9 5v14M15 5v14',
  upload: 'M12 16V4M7 9l5-5 5 5M5 20h14',
  download: 'M12 4v12M7 11l5 5 5-5M5 20h14',
  next: 'M5 12h14M13 6l6 6-6 6',
  window: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  lock: 'M6 11h12v9H6ZM8 11V8a4 4 0 0 1 8 0v3',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  back: 'M19 12H5M11 6l-6 6 6 6',
  bar: 'M12 1v22',
  rise: 'M5 19 19 5M9 5h10v10',
  fall: 'M5 5l14 14M9 19h10V9',
  wave: 'M2 16C5 2 9 2 12 12s7 10 10-4',
  dot: 'M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10Z',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  good: 'm5 13 4 4L19 7',
  fair: 'M4 14c3-6 5-4 8-2s5 4 8-2',
  poor: 'M6 6l12 12M18 6 6 18',
  omitted: 'M6 12h12',
};

export const Icon = ({ name }: { name: keyof typeof ICONS }): VNode => (
  <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export const Brand = (): VNode => (
  <p class="brand" translate={false}>
    <img src="/assets/logo.svg" alt="" />
    Accentor
  </p>
);

export const Notice = ({
  tone,
  children,
}: {
  tone: 'info' | 'good' | 'fair' | 'poor';
  children: ComponentChildren;
}): VNode => (
  <div class={`notice ${tone}`} role={tone === 'poor' ? 'alert' : undefined}>
    {children}
  </div>
);

export const Busy = ({ children }: { children: ComponentChildren }): VNode => <p class="busy">{children}</p>;

export const Privacy = ({ children }: { children: ComponentChildren }): VNode => (
  <footer class="privacy">
    <Icon name="lock" />
    <p>{children}</p>
  </footer>
);

interface FileButtonProps {
  accept: string;
  class?: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

export const FileButton = ({ accept, class: look = '', onFile, children }: FileButtonProps): VNode => (
  <label class={`button ${look}`}>
    <Icon name="upload" />
    {children}
    <input
      class="unseen"
      type="file"
      accept={accept}
      onChange={({ currentTarget: input }) => {
        if (input.files?.[0]) onFile(input.files[0]);
        // Or choosing the same file again would not be noticed.
        input.value = '';
      }}
    />
  </label>
);

export const useTitle = (title: string): void =>
  useEffect(() => void (document.title = `${title} · Accentor`), [title]);

const KEEP_DOWNLOAD_MS = 60_000;

export function saveAs(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
