//! The statements of the article.
