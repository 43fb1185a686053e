import { element, icon } from '../shared/element.ts';
import { platformMark } from '../shared/platforms.ts';
import type { Overlay } from './overlay.ts';

const EYE =
  'M12 5c5 0 8.7 3.2 10.5 7-1.8 3.8-5.5 7-10.5 7s-8.7-3.2-10.5-7C3.3 8.2 7 5 12 5zm0 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm0 2.3a2.2 2.2 0 1 1 0 4.4 2.2 2.2 0 0 1 0-4.4z';

/** Shows nothing while no count is known, and a plus while one is missing. */
export const viewers: Overlay = (stage) => (update) => {
  if (!update.viewers) return;
  const { total, isPartial, services } = update.viewers;
  if (total === null) return stage.replaceChildren();
  const shares = services.flatMap(({ service, viewers: count }) =>
    count === null ? [] : [element('span', 'share', platformMark(service), count.toLocaleString('en'))],
  );
  stage.replaceChildren(
    element(
      'div',
      'card',
      icon(EYE),
      element('span', 'total', total.toLocaleString('en'), isPartial && '+'),
      ...(shares.length > 1 ? shares : []),
    ),
  );
};
