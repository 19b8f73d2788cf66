//! Arithmetic on rows of weights, in a fixed order, so that every machine gets the same bits.

/// Sums in lanes, which lets the compiler use vector instructions without reordering anything.
#[inline]
pub(super) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(8)) };
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

#[inline]
pub(super) fn add_scaled<const N: usize>(row: &mut [f32; N], scale: f32, other: &[f32; N]) {
    for index in 0..N {
        row[index] += scale * other[index];
    }
}

/// A row in a file is a scale and then two bytes for each weight.
pub(super) fn write_rows<const N: usize>(rows: &[[f32; N]], bytes: &mut Vec<u8>) {
    for row in rows {
        let scale = row
            .iter()
            .fold(1e-9, |most: f32, weight| most.max(weight.abs()))
            / 32767.0;
        bytes.extend(scale.to_le_bytes());
        bytes.extend(
            row.iter()
                .flat_map(|weight| ((weight / scale).round() as i16).to_le_bytes()),
        );
    }
}

/// `None` unless `bytes` are exactly `count` rows of weights that cannot overflow.
pub(super) fn read_rows<const N: usize>(bytes: &[u8], count: usize) -> Option<Vec<[f32; N]>> {
    let row = |bytes: &[u8]| {
        let (scale, weights) = bytes.split_first_chunk()?;
        let (scale, weights) = (f32::from_le_bytes(*scale), weights.as_chunks().0);
        let weight = |index: usize| f32::from(i16::from_le_bytes(weights[index])) * scale;
        (0.0..=0.1)
            .contains(&scale)
            .then(|| std::array::from_fn(weight))
    };
    let length = 4 + 2 * N;
    (bytes.len() == count * length).then(|| bytes.chunks(length).map(row).collect())?
}
