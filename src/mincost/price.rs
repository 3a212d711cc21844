//! The integer types that costs and prices are counted in.

/// Only differences of prices count, and those fit. So a price itself may wrap round.
pub(super) trait Price: Copy + Ord + Default + Into<i128> {
    fn of(value: i128) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

macro_rules! prices {
    ($($integer:ty),*) => {$(
        impl Price for $integer {
            fn of(value: i128) -> Self {
                value as Self
            }

            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}

prices!(i32, i64, i128);
