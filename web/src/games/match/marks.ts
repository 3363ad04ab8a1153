// Paths for `Glyph`.

export const TICK = "M9.5 19 2.5 12l2.6-2.6 4.4 4.4 9.4-9.4L21.5 7z";
export const CROSS = "M12 9.4 18 3.4 20.6 6l-6 6 6 6-2.6 2.6-6-6-6 6L3.4 18l6-6-6-6L6 3.4z";
