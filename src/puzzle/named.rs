//! Enums whose variants have names in files and replies.

/// Declares an enum together with `ALL`, `name` and its parser, so that none of them can miss a
/// variant.
macro_rules! named_enum {
    (
        $(#[$about:meta])*
        pub enum $enum:ident { $($(#[$variant_about:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $enum {
            $($(#[$variant_about])* $variant,)+
        }

        impl $enum {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The lower-case word for this in a configuration file or in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The opposite of [`name`](Self::name).
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.name() == name)
            }
        }

        impl core::fmt::Display for $enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $enum {
            type Err = $crate::puzzle::ParseError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let expected = concat!("one of:", $(" ", $name),+);
                Self::from_name(name).ok_or($crate::puzzle::ParseError { expected })
            }
        }
    };
}
pub(crate) use named_enum;
