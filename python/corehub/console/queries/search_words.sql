select indexes.words($text) as words
