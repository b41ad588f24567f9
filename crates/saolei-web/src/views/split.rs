//! The bar of thinking, moving and clicking, for one game or for many.

use saolei_api::text::fixed;
use saolei_api::wording::Part;
use yew::prelude::*;

pub fn bar(parts: &[Part; 3]) -> Html {
    let mut left = 0.0;
    let shares = parts.each_ref().map(|part| {
        let [x, width] = [left, part.share].map(|share| fixed(share * 100.0, 2));
        left += part.share;
        html! { <rect {x} {width} height="1" /> }
    });
    html! { <svg class="split" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">{for shares}</svg> }
}
