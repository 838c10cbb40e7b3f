/// Gives an enum the names that options and files know it by.
#[macro_export]
macro_rules! named {
    ($type:ident { $($variant:ident: $name:literal),* }) => {
        impl $type {
            pub const ALL: [$type; [$($name),*].len()] = [$($type::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $($type::$variant => $name),* }
            }

            /// In any letter case.
            pub fn from_name(name: &str) -> Option<$type> {
                $type::ALL.into_iter().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }
    };
}
