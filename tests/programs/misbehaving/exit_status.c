int main(void) { return 37; }
