select subject, total from indexes.total
