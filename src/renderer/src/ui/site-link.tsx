import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Link as ContentLink } from '@shared/content/parts';
import type { Landing } from '@/lib/landing';

type Props = Omit<ComponentProps<typeof Link>, 'to'> & { link: ContentLink };

/** A link from the content. It shows its own label unless it is given children. */
export function SiteLink({ link, children, ...rest }: Props): ReactNode {
  const landing: Landing = { section: link.section };
  return (
    <Link to={link.to} state={landing} {...rest}>
      {children ?? link.label}
    </Link>
  );
}
