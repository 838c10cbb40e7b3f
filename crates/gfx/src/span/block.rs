/// A rectangle of pixels that is not empty, and a value for each to paint it by.
pub struct Block<'a, T> {
    /// From the first of them to the last. Rows begin `stride` apart.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub width: usize,
    /// Likewise.
    pub values: &'a [T],
    pub value_stride: usize,
}

impl<T: Copy> Block<'_, T> {
    /// For a block that is one pixel wide.
    #[inline(always)]
    pub fn paint_column(self, paint: impl Fn(u32) -> u32) {
        let mut index = 0;
        while let Some(pixel) = self.pixels.get_mut(index) {
            (*pixel, index) = (paint(*pixel), index + self.stride);
        }
    }

    #[inline(always)]
    pub fn paint_each(self, paint: impl Fn(u32, T) -> u32) {
        let (mut start, mut value_start) = (0, 0);
        while let Some(row) = self.pixels.get_mut(start..start + self.width)
            && let Some(values) = self.values.get(value_start..)
        {
            for (pixel, &value) in row.iter_mut().zip(values) {
                *pixel = paint(*pixel, value);
            }
            (start, value_start) = (start + self.stride, value_start + self.value_stride);
        }
    }

    /// Paints `N` pixels at a time, which may be no more than the width.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn paint<const N: usize>(self, paint: impl Fn([u32; N], [T; N]) -> [u32; N]) {
        let Block { pixels, stride, width, values, value_stride } = self;
        let (mut start, mut value_start) = (0, 0);
        while let Some(row) = pixels.get_mut(start..start + width)
            && let Some(values) = values.get(value_start..value_start + width)
            && let (Some(&end), Some(&end_values)) = (row.last_chunk(), values.last_chunk())
        {
            let before_end = row[..width - 1].as_chunks_mut().0;
            for (pixels, &values) in before_end.iter_mut().zip(values.as_chunks().0) {
                *pixels = paint(*pixels, values);
            }
            // The last pixels may overlap those before, so they were read first.
            row[width - N..].copy_from_slice(&paint(end, end_values));
            (start, value_start) = (start + stride, value_start + value_stride);
        }
    }
}
