"""What components look like at work. Any blueprint that has the component gets its picture."""
