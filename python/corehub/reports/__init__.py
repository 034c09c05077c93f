"""What an operator asks of the warehouse: its status, a row's trace, a query."""
