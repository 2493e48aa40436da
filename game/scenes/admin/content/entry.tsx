import type { ComponentChildren, VNode } from 'preact';
import type { Illustrated } from './image-field.tsx';
import './content.css';

interface EntryProps {
  row: Illustrated & { language: string };
  details?: ComponentChildren;
  children: ComponentChildren;
}

/** A phrase in a list, with its picture. */
export function Entry({ row: { language, image, imageAlt }, details, children }: EntryProps): VNode {
  return (
    <div class="content-entry">
      <div>
        <span class="content-clipped" lang={language} dir="auto">
          {children}
        </span>
        {details && <small>{details}</small>}
      </div>
      {image && <img class="content-thumbnail" src={image.url} alt={imageAlt ?? ''} loading="lazy" />}
    </div>
  );
}
