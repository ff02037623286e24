/** The pages' own scheme answers with whole files, so videos have one that streams. */
export const videoScheme = 'vitrine-video';
export const videoOrigin = `${videoScheme}://app`;
