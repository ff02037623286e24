import { useState, type ReactNode } from 'react';
import { GeneratedMark } from '../art/generated-mark';
import styles from './company-mark.module.css';

const sampleSide = 64;

/** By address. An upload is named after its content, so the answer never changes. */
const lightLogos = new Map<string, boolean>();

/** Judged where ink meets transparency: white lettering inside a dark badge needs no help. */
function hasLightOutline(image: HTMLImageElement): boolean {
  const context = new OffscreenCanvas(sampleSide, sampleSide).getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, sampleSide, sampleSide);
  const { data } = context.getImageData(0, 0, sampleSide, sampleSide);
  const at = (index: number) => data[index] ?? 0;

  let balance = 0;
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const neighbours = [-1, 1, -sampleSide, sampleSide].map((step) => data[pixel + step * 4 + 3] ?? 255);
    const edge = Math.max(0, at(pixel + 3) - Math.min(...neighbours));
    const brightness = 0.3 * at(pixel) + 0.59 * at(pixel + 1) + 0.11 * at(pixel + 2);
    if (brightness > 210) balance += edge;
    if (brightness < 70) balance -= edge;
  }
  return balance > 0;
}

function Logo({ url }: { url: string }): ReactNode {
  const [isLight, setLight] = useState(lightLogos.get(url));

  function judge(image: HTMLImageElement): void {
    if (!lightLogos.has(url)) lightLogos.set(url, hasLightOutline(image));
    setLight(lightLogos.get(url));
  }

  return (
    <img
      src={url}
      alt=""
      className={styles.logo}
      data-light={isLight}
      onLoad={({ currentTarget }) => judge(currentTarget)}
    />
  );
}

/** The company's logo, or a generated mark until it has one. Its name is always written beside it. */
export function CompanyMark({ company }: { company: { id: string; logo?: string } }): ReactNode {
  if (company.logo) return <Logo key={company.logo} url={company.logo} />;
  return (
    <span className={styles.mark}>
      <GeneratedMark seed={company.id} />
    </span>
  );
}
